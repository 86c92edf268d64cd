; Written by `green64 tables`, and then edited.
