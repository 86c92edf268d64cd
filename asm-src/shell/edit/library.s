;=======================================================================
; Cold: the patterns that P offers. They are a part of their own, so that P
; can answer before they are unpacked.
;=======================================================================

        .include "tables/library.s"
