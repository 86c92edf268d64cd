;=======================================================================
; The kernel for runs, and where it lies.
;
; It is unrolled and packs to half, so a full build stores it packed at the end of the
; file. It runs just below the history, in memory that the start-up code and
; the first field have had. boot.s moves it aside, and shell_begin unpacks it.
;=======================================================================

        .if PACKS_KERNEL
KERNEL_AT       = (HISTORY_RAM-KERNEL_BYTES)&$fff0 ; see hires_entries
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
        .endif
