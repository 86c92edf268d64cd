;=======================================================================
; The full shell: counters, status row, colour, keys, editor, pattern
; library, rules and disk files. docs/internals/shell.md says how the parts fit.
;=======================================================================

; What this build has.
ZOOMS           = CHAR_CELLS == 8 ; cells are too small to edit
COLOURED        = CHAR_CELLS != 8 ; the field uses the colour RAM
; Only the download's fields have its collection of patterns, and its cartridge.
        .ifdef DOWNLOAD_FIELD
COLLECTED       = 1
        .include "download/memory.s"
        .else
COLLECTED       = 0
        .endif

; An engine that leaves little room goes without some things.
        .ifndef ENGINE_SNUG
ENGINE_SNUG     = 0
        .endif
SHIPS           = ENGINE_SNUG == 0 ; O names a ship's speed
SELECTS         = ENGINE_SNUG == 0 ; M, and N on a stamp

; What runs only while the engine is stopped: see parts.s. The first five load
; a file, and must all fit in LENT_A for that to be quick.
cold_parts .segment
        #cold "page", "base/page.s"
        #cold "brush", "edit/brush.s"
        #cold "rules", "disk/rule.s"
        #cold "disk", "disk/drive.s"
        #cold "rle", "disk/rle.s"
        .if SELECTS
        #cold "select", "edit/select.s"
        .endif
        #cold "files", "disk/files.s"
        #cold "menus", "app/menus.s"
        #cold "library", "edit/library.s"
        .if COLLECTED
        #cold "switch", "app/switch.s"
        .endif
        .endm

        .ifndef ENGINE_RETIRES
ENGINE_RETIRES  = 0             ; no glider ever leaves the field
        .endif

; The layers, from the lowest up.
        .include "shell/base/variables.s"
        .include "shell/base/parts.s"
        .include "shell/base/mode.s"
        .include "shell/base/text.s"
        .include "shell/base/number.s"
        .include "shell/base/message.s"
        .include "shell/base/raster.s"
        .include "shell/base/keys.s"
        .include "shell/base/cursor.s"
        .include "shell/base/ring.s"
        .include "shell/base/noise.s"

        #field_part "cells"
        #field_part "whole"
        #field_part "kept"
        .if SHIPS
        #field_part "visit"
        .endif
        #field_part "words"

        .include "shell/field/figures.s"
        .include "shell/field/rule.s"
        .include "shell/field/history.s"
        .include "shell/field/records.s"
        .include "shell/field/notes.s"

        .include "shell/edit/held.s"
        .include "shell/edit/editor.s"
        .if ZOOMS
        .include "shell/edit/magnify.s"
        .include "shell/edit/zoom.s"
        .endif
        .include "shell/edit/fill.s"

        .include "shell/run/goal.s"
        .include "shell/run/leg.s"
        .include "shell/run/undo.s"
        .include "shell/run/period.s"
        .if SHIPS
        .include "shell/run/ship.s"
        .endif
        .include "shell/run/attract.s"
        .if ZOOMS
        .include "shell/run/live.s"
        .endif
        .include "shell/run/rate.s"
        .include "shell/run/counting.s"
        .include "shell/run/status.s"

        .include "shell/disk/device.s"

        .include "shell/app/pace.s"
        .include "shell/app/commands.s"
        .include "shell/app/loop.s"
        .include "shell/app/paused.s"
        .include "shell/app/start.s"
        .if COLLECTED
        .include "shell/app/carried.s"
        .endif

        #cold_parts
        #variables_end
LENT_B_SPARE    = lent_b_next   ; from here to LENT_B_END no part lies
