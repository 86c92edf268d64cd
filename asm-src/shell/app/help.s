;=======================================================================
; The help screen, in two columns of groups.
;=======================================================================

HELP_FIRST_ROW  = 2
HELP_LAST_ROW   = STATUS_ROW-3-ENGINE_RETIRES
HELP_WIDTH      = SCREEN_COLUMNS/2
SHIFT_INK       = INK+CYAN
GLYPH_RULE      = $40           ; a level line

; #help_column left, keys: begin a column there, with so much room for keys.
help_column .segment
help_left       .var \1
help_keys       .var \2
help_row        .var HELP_FIRST_ROW-2
        .screen AT_ROW+help_row
        .endm

; #help_line: go to the column's start in the next row. That blanks what is
; to its left, so the right column is printed first.
help_line .segment
help_row        .var help_row+1
        .assert help_row <= HELP_LAST_ROW, "this column of the help is full"
        .screen NEW_LINE, TAB+help_left
        .endm

; #help_group "name"
help_group .segment
        #help_line
        #help_line
help_heading    .var *
        .screen TITLE_INK, "@1 ", INK+BLUE
        .fill help_heading+HELP_WIDTH+1-*, GLYPH_RULE
        .endm

; #help "keys", "what they do"
help    .segment
        #help_line
        .screen KEY_INK, "@1", TAB+help_left+help_keys, PLAIN_INK, "@2"
        .endm

; #help_shift "what the last line's key does with SHIFT"
help_shift .macro
        .screen SHIFT_INK, " *@1"
        .endm

;-----------------------------------------------------------------------
; command_help: list the keys, until one is pressed.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
command_help
        #need "page"
        jsr text_page
        .screen "green", INK+LIGHT_BLUE, "64 Life", TAB+HELP_WIDTH, FAINT_INK, TEXT_END
        jsr print_rule
        jsr print

        #help_column HELP_WIDTH, 7
        #help_group "Draw"
        #help "CRSR", "move"
        #help "HOME", "centre"
        #help "RETURN", "set or clear"
        #help "D X", "draw, erase"
        #help "R", "random fill"
        #help "CLR", "clear"
        #help "DEL", "undo"
        #help_shift "redo"
        #help "B", "to last edit"

        #help_group "Patterns"
        #help "P", "pick a stamp"
        #help "T F", "turn, flip"
        .if SELECTS
        #help "M", "move"
        #help_shift "copy"
        .endif
        .if COLLECTED
        #help ". ,", "next, before"
        .endif
        #help "L", "load"
        #help_shift "stamp"
        #help "S", "save"
        #help "F3", "next drive"

        #help_column 0, 6
        #help_group "Run"
        #help "SPACE", "run or pause"
        #help "N", "step"
        #help_shift "back"
        #help "G", "go to gen."
        #help "O", "find period"
        #help "+ -", "speed, or 1-7"
        #help "A", "attract mode"
        #help "STOP", "quit"

        #help_group "View"
        .if ZOOMS
        #help "Z", "zoom"
        #help_shift "size"
        .endif
        #help "C", "colour"
        .ifeq STATUS_FITS
        #help "I", "status row"
        .endif

        .if ENGINE_SWITCHES.ENGINE_SWITCHES_EDGES.COLLECTED
        #help_group "World"
        .endif
        .if ENGINE_SWITCHES
        #help "U", "rule"
        .endif
        .if ENGINE_SWITCHES_EDGES
        #help "E", "edges"
        .endif
        .if COLLECTED
        #help "W", "other field"
        .endif

        .screen AT_ROW+HELP_LAST_ROW+1, SHIFT_INK, "* with SHIFT", TAB+HELP_WIDTH
        .screen KEY_INK, "Hold fire", PLAIN_INK, " for a menu"
        .if ENGINE_RETIRES
        .screen AT_ROW+STATUS_ROW-1, PLAIN_INK, "39g", FAINT_INK, " gliders that have left for good"
        .endif
        .screen AT_ROW+STATUS_ROW, TITLE_INK, "+", PLAIN_INK, "born ", ERROR_INK, "-"
        .screen PLAIN_INK, "died  ", INK+CYAN, "c", PLAIN_INK, "ycles  generations"
        .screen KEY_INK, "/s", TEXT_END
        jmp key_wait
