;=======================================================================
; The fast loader's side in the 1541. DOS moves the head, and then runs
; drive_job, which reads and sends the file's blocks on that track.
;
; The drive holds CLK low while it reads a block, and the C64 holds DATA
; low until it wants a byte. That comes two bits at a time, on both lines.
; ATN is never used, so other drives on the bus keep out of the way.
;
; After any fault the drive just lets go of the bus. To the C64 that is a
; last block of zeros.
;=======================================================================

DRIVE_CODE      = $0500         ; buffer 2
JOB             = $02           ; that buffer's order, and then its result
JOB_TRACK       = $0a
JOB_SECTOR      = $0b
JOB_EXECUTE     = $e0
JOB_OK          = 1
JOB_ENDED       = 0
DIRECTORY_TRACK = 18

BUS             = $1800
DATA_IN         = $01           ; set while DATA is low
CLK_OUT         = $08           ; pulls CLK low, as bit 1 does DATA

;-----------------------------------------------------------------------
; drive_job: read the job's block. On the directory's track, look for
; `name` in it. Elsewhere send it, and go on while the file stays on this
; track. The comments give each write's cycle from the C64's request.
;
; Out:      JOB     JOB_OK if JOB_TRACK and JOB_SECTOR are to come next
; Cost:     under 57 ms a block, which is six sectors of the outer tracks
;-----------------------------------------------------------------------
drive_job
        .block
BUFFER          = $0300
BUFFER_PAGE     = $31           ; for the ROM's routines
BLOCK_SUM       = $3a           ; as it was read
OVERFLOW        = $01ba         ; the coded block's last bytes, to $01ff
HEAD            = $1c01         ; V is set for each byte
ROM_FIND_BLOCK  = $f50a         ; Y = 0; ends the job if it is not there
ROM_ADD_BLOCK   = $f5e9
ROM_DECODE      = $f8e0
ROM_END_JOB     = $f969         ; with A as its result
ENTRY_BYTES     = 32
ENTRY_TRACK     = 3
ENTRY_NAME      = 5

block   lda #>BUFFER
        sta BUFFER_PAGE
        jsr ROM_FIND_BLOCK
-       bvc -
        clv
        lda HEAD
        sta BUFFER,y
        iny
        bne -
        ldy #<OVERFLOW
-       bvc -
        clv
        lda HEAD
        sta OVERFLOW&$ff00,y
        iny
        bne -
        jsr ROM_DECODE
        jsr ROM_ADD_BLOCK       ; Y = 0
        cmp BLOCK_SUM
        bne ended
        lda JOB_TRACK
        cmp #DIRECTORY_TRACK
        beq entry
        lda BUS
        lsr a
        .assert DATA_IN == 1
        bcc ended               ; the C64 has given up

        sty BUS                 ; the block is ready
byte    lda BUFFER,y
        and #$0f
        tax
        lda #DATA_IN
-       bit BUS                 ; sees the request in cycle 0 to 7
        bne -
        .cycles 62, 62
        stx BUS                 ; 6 to 13
        txa
        asl a
        and #$0f
        #pause 4
        sta BUS                 ; 20 to 27
        lda BUFFER,y
        lsr a
        lsr a
        lsr a
        lsr a
        sta BUS                 ; 36 to 43
        asl a
        and #$0f
        #pause 6
        sta BUS                 ; 50 to 57
        #pause 8
        lda #0                  ; so that a C64 that has lost count goes on
        sta BUS                 ; 64 to 71
        .endcycles
        iny
        bne byte
        lda #CLK_OUT
        sta BUS

link    ldx BUFFER+1,y          ; Y = where the next track and sector are
        stx JOB_SECTOR
        lda BUFFER,y
        beq ended
        cmp JOB_TRACK
        sta JOB_TRACK
        beq again
        lda #JOB_OK
        .byte SKIP_WORD
ended   lda #JOB_ENDED
        jmp ROM_END_JOB
again   jmp block

entry   ldx #256-NAME_BYTES     ; Y = the entry's offset
-       lda BUFFER+ENTRY_NAME,y
        cmp name+NAME_BYTES-256,x
        bne skip
        iny
        inx
        bne -
        tya
        sbc #NAME_BYTES-ENTRY_TRACK ; C is set
        tay
        bne link                ; always
skip    tya
        ora #ENTRY_BYTES-1
        tay
        iny
        bne entry
        beq ended               ; always
        .bend

;-----------------------------------------------------------------------
; drive_send: if this is a 1541, send the first file in the directory's
; first block whose name begins with `name`.
;-----------------------------------------------------------------------
drive_send
        .block
ROM_MODEL       = $e5c6         ; the 4 of "1541" in its greeting
        lda ROM_MODEL
        eor ROM_MODEL+1
        cmp #"4":("1"+$80)
        bne done
        lda #CLK_OUT
        sta BUS
        lda #DIRECTORY_TRACK
        sta JOB_TRACK
        ldx #1
        stx JOB_SECTOR
        cli
track   lda #JOB_EXECUTE
        sta JOB
-       bit JOB
        bmi -
        cpx JOB                 ; X is JOB_OK
        beq track
        dex
        stx BUS
done    rts
        .bend

name    .text "green64 ?"       ; the last letter is the wanted file's
NAME_BYTES      = *-name
        .text "*"               ; for the KERNAL
DRIVE_BYTES     = *-DRIVE_CODE
        .assert DRIVE_BYTES <= 256, "the drive's code is too long to upload"
