;=======================================================================
; The plane: Life with no edges, on tiles that exist only where they are
; needed. The screen is a window on it. docs/internals/engine-plane.md has
; the design, and layout.s defines the terms.
;=======================================================================

ENGINE_SWITCHES = 0
ENGINE_SWITCHES_EDGES = 0
ENGINE_RETIRES  = (RULE_BIRTH == %1000)&(RULE_SURVIVAL == %1100)

        .include "engines/plane/layout.s"
        .include "tables/hires.s"
        .include "engines/sliced.s"
        .include "engines/plane/banks.s"
        .include "engines/plane/copies.s"
        .include "engines/plane/step.s"
        .include "engines/plane/runs.s"
        .include "engines/plane/lead.s"
        .include "engines/plane/records.s"
        .include "engines/plane/pool.s"
        .include "engines/plane/places.s"
        .include "engines/plane/span.s"
        .if ENGINE_RETIRES
        .include "engines/plane/retire.s"
        .endif
        .include "engines/plane/tiles.s"
        .include "engines/pages.s"
        .include "engines/plane/start.s"
        .if FULL
        .include "engines/plane/review.s"
        .include "engines/plane/window.s"
        .endif
