;=======================================================================
; Cold: the screens that are mostly words. They pack better as one part.
;=======================================================================

        .include "shell/edit/patterns.s"
        .include "shell/app/stick.s"
        .include "shell/app/help.s"
