;=======================================================================
; What W carries from one field's program to another's: see switch.s and
; arrival.s. It waits above the loader, where no file is loaded.
;=======================================================================

CARRIED         = LOADER_END
CARRIED_WIDTH   = 80
CARRIED_HEIGHT  = 48
CARRIED_ROW     = CARRIED_WIDTH/8

; Offsets in it.
CARRIED_CELLS   = 0             ; packed rows
CARRIED_RULE    = CARRIED_ROW*CARRIED_HEIGHT
CARRIED_MODE    = CARRIED_RULE+RULE_BYTES ; run_mode
CARRIED_FLAGS   = CARRIED_MODE+1 ; field_flags
CARRIED_MARK    = CARRIED_FLAGS+1 ; #carried_mark, until it has arrived
MARK_BYTES      = 4
CARRIED_BYTES   = CARRIED_MARK+MARK_BYTES
        .assert CARRIED_BYTES <= 512

carried_mark .macro
        .text "W.g6"
        .endm

; #copy_pages from, to, pages. Clobbers A and X.
copy_pages .macro
        ldx #0
next    .for page = 0, page < \3, page = page+1
        lda \1+(256*page),x
        sta \2+(256*page),x
        .next
        inx
        bne next
        .endm
