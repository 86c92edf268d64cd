;=======================================================================
; The full shell: counters, status row, colour, keys, editor, pattern
; library, rules and disk files. docs/internals/shell.md says how the parts fit.
;=======================================================================

; What this build has.
ZOOMS           = ENGINE == ENGINE_HIRES ; cells are too small to edit
COLOURED        = ENGINE != ENGINE_HIRES ; the field uses the colour RAM
RAMPED          = COLOURED&ENGINE_COUNTS_LATE ; birth_colour moves by time

        .include "shell/variables.s"
        .include "shell/text.s"
        .include "shell/raster.s"
        .include "shell/keys.s"
        .include "shell/run.s"
        .include "shell/figures.s"
        .include "shell/number.s"
        .include "shell/status.s"
        .include "shell/colours.s"
        .include "shell/commands.s"
        .include "shell/goal.s"
        .include "shell/period.s"
        .include "shell/attract.s"
        .include "shell/history.s"
        .include "shell/undo.s"
        .include "shell/cells.s"
        .include "shell/fill.s"
        .include "shell/editor.s"
        .include "shell/cursor.s"
        .if ZOOMS
        .include "shell/zoom.s"
        .endif
        .include "shell/menu.s"
        .include "shell/patterns.s"
        .include "shell/brush.s"
        .include "shell/rule.s"
        .include "shell/drive.s"
        .include "shell/directory.s"
        .include "shell/files.s"
        .include "shell/rle_header.s"
        .include "shell/rle_read.s"
        .include "shell/rle_write.s"
        .include "shell/help.s"
        .include "tables/library.s"
        .include "shell/start.s"
