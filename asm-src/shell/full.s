;=======================================================================
; The full shell: counters, status row, colour, keys, editor, pattern
; library, rules and disk files. docs/internals/shell.md says how the parts fit.
;=======================================================================

; What this build has.
ZOOMS           = ENGINE == ENGINE_HIRES ; cells are too small to edit
COLOURED        = ENGINE != ENGINE_HIRES ; the field uses the colour RAM
RAMPED          = COLOURED&ENGINE_COUNTS_LATE ; birth_colour moves by time

        .include "shell/base/variables.s"
        .include "shell/base/text.s"
        .include "shell/base/raster.s"
        .include "shell/base/keys.s"
        .include "shell/run/run.s"
        .include "shell/run/figures.s"
        .include "shell/base/number.s"
        .include "shell/run/status.s"
        .include "shell/run/colours.s"
        .include "shell/app/commands.s"
        .include "shell/run/goal.s"
        .include "shell/run/period.s"
        .include "shell/run/attract.s"
        .include "shell/base/history.s"
        .include "shell/edit/undo.s"
        .include "shell/base/cells.s"
        .include "shell/edit/fill.s"
        .include "shell/edit/editor.s"
        .include "shell/edit/cursor.s"
        .if ZOOMS
        .include "shell/edit/zoom.s"
        .endif
        .include "shell/base/menu.s"
        .include "shell/edit/patterns.s"
        .include "shell/edit/brush.s"
        .include "shell/disk/rule.s"
        .include "shell/disk/drive.s"
        .include "shell/disk/directory.s"
        .include "shell/disk/files.s"
        .include "shell/disk/rle_header.s"
        .include "shell/disk/rle_read.s"
        .include "shell/disk/rle_write.s"
        .include "shell/app/help.s"
        .include "tables/library.s"
        .include "shell/app/start.s"
