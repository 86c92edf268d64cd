;=======================================================================
; Cold: loading and saving an RLE file. They pack better as one part.
;=======================================================================

        .include "shell/disk/load.s"
        .include "shell/disk/save.s"
