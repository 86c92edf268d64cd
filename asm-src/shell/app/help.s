;=======================================================================
; Cold: the help screen.
;=======================================================================

; #help "keys", "what they do"
help    .macro
        .screen KEY_LINE, "@1", TAB+9, PLAIN_INK, "@2"
        .endm

;-----------------------------------------------------------------------
; command_help: list the keys, until one is pressed.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
command_help
        #need "page"
        jsr text_page
        .screen "green64 Life  ", FAINT_INK, TEXT_END
        jsr print_rule
        jsr print
        #help "SPACE", "run or pause"
        #help "N", "next generation; SHIFT: back"
        #help "G", "go to a generation"
        #help "O", "find the period"
        #help "+ - 1-7", "speed: 1 a second to flat out"
        #help "CRSR", "move (or joystick 2)"
        #help "RETURN", "set or clear a cell (or fire)"
        #help "D X", "draw or erase as you move"
        .if ZOOMS
        #help "Z", "zoom in or out"
        .endif
        #help "P T F", "patterns to stamp; turn; flip"
        #help "R", "random fill"
        #help "CLR HOME", "clear the field; to its middle"
        #help "DEL", "undo; SHIFT: redo"
        #help "B", "back to the last edit"
        #help "L S", "load or save an RLE file"
        #help "SHIFT+L", "take up a file to stamp"
        #help "F3", "next drive"
        .if ENGINE_SWITCHES
        #help "U", "rule"
        .endif
        .if ENGINE_SWITCHES_EDGES
        #help "E", "edges wrap or dead"
        .endif
        #help "C", "colour or plain green"
        #help "A", "attract: reseed when settled"
        .ifeq STATUS_FITS
        #help "I", "show or hide the figures"
        .endif
        #help "RUN/STOP", "quit to BASIC"
        .if ENGINE_RETIRES
        .screen AT_ROW+STATUS_ROW-2, INK+LIGHT_BLUE, "39g", PLAIN_INK
        .screen " gliders that have left for good"
        .endif
        .screen AT_ROW+STATUS_ROW-1, TITLE_INK, "+12", PLAIN_INK, " births"
        .screen TAB+12, INK+CYAN, "800c", PLAIN_INK, " cycles a generation"
        .screen NEW_LINE, ERROR_INK, "-12", PLAIN_INK, " deaths", TAB+12
        .screen KEY_INK, "50/s", PLAIN_INK, " generations a second", TEXT_END
        jmp key_wait
