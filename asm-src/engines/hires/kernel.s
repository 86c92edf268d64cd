;=======================================================================
; The kernel for runs, and where it lies.
;
; It is unrolled and packs to half, so a full build stores it packed at the end of the
; file. It runs just after the shell, in memory that the start-up code and the
; first field have had. boot.s moves it aside, and shell_begin unpacks it.
;
; The history has all the pages after that. The program may grow until those
; begin at HISTORY_LATEST.
;=======================================================================

HISTORY_LATEST  = $7700

        .if PACKS_KERNEL
KERNEL_ROOM     = (KERNEL_BYTES+15)&$fff0 ; see hires_entries
HISTORY_RAM     = (kept_end+KERNEL_ROOM+255)&$ff00
KERNEL_AT       = HISTORY_RAM-KERNEL_ROOM
KEPT_LIMIT      = HISTORY_LATEST-KERNEL_ROOM
hires_after_kernel = *
        *= program_end
kernel_packed
        .pack KERNEL_AT
        .endif

hires_kernel
        .include "engines/hires/runs.s"
        .include "engines/hires/search.s"
        .include "engines/hires/edges.s"
        .include "engines/hires/lead.s"
KERNEL_BYTES    = *-hires_kernel

        .if PACKS_KERNEL
        .endpack
KERNEL_PACKED_BYTES = *-kernel_packed
        .assert * <= START_LIMIT, "the first field is too large by ", *-START_LIMIT, " bytes"
        *= hires_after_kernel
        .else
HISTORY_RAM     = HISTORY_LATEST
        .endif
