;=======================================================================
; The hires engine: one pixel a cell, in two bitmaps that take turns.
; docs/internals/engine-hires.md has the design, and layout.s defines the terms.
; life.s includes init.s with the start-up code.
;=======================================================================

ENGINE_SWITCHES = FULL
ENGINE_SWITCHES_EDGES = 1

hires_first_byte
        .include "engines/hires/layout.s"
        .include "tables/hires.s"
        .include "engines/sliced.s"
        .include "engines/hires/logic.s"
        .include "engines/hires/columns.s"
        .include "engines/hires/kernel.s"
        .include "engines/hires/step.s"
        .if HIRES_SWEEPS
        .include "engines/hires/sweep_tile.s"
        .include "engines/hires/sweep.s"
        .include "engines/hires/crowding.s"
        .endif
        .include "engines/hires/states.s"
        .if FULL
        .include "engines/hires/counts.s"
        .include "engines/hires/review.s"
        .endif
        .include "engines/hires/picture.s"
        .include "engines/pages.s"
        .include "engines/hires/start.s"
        .include "engines/hires/seam.s"
        .include "engines/hires/tables.s"
        .if FULL
        .include "engines/hires/rule.s"
        .endif

        .assert (*-hires_first_byte+(PACKS_KERNEL*KERNEL_BYTES)) <= $2400, "the hires engine is over 9 KiB"
