;=======================================================================
; Making the second program out of the first.
;
; They have the same shell at different addresses, so a packer finds little
; in common. Here the shell is copied instruction by instruction, and each
; address is moved by the shift of the range in which it lies.
; crates/life-build/src/download/patch.rs writes the data.
;
; A byte of the script is one of these, plus a count from 1 to 63:
;
;   DO_NEW    take that many bytes from new_bytes, and skip as many old ones
;   DO_COPY   copy that many old bytes
;   DO_CODE   copy that many old instructions, and move their addresses
;   DO_SEEK   the count and the next byte are a 14-bit number: add that,
;             less SEEK_BIAS, to the position in the first program
;
; A zero ends it.
;=======================================================================

DO_NEW          = $00
DO_COPY         = $40
DO_CODE         = $80
DO_SEEK         = $c0
COUNT_MASK      = $3f
SEEK_BIAS       = $2000

; The second program is made above everything else, and then moved down.
SECOND          = (download_end+$ff)&$ff00
SECOND_PAGES    = (SECOND_BYTES+$ff)/256
        .assert SECOND+SECOND_BYTES <= NMI_VECTOR, "no room for the second program"
        .assert BASIC_START+(SECOND_PAGES*256) <= patch, "the second program runs into the patch code"

new_bytes       .binary "build/new.bin"
script          .binary "build/script.bin"

; The ranges, from the highest down to one that starts at 0.
range_tables    .binary "build/ranges.bin"
RANGES          = (*-range_tables)/4
range_low       = range_tables
range_high      = range_tables+RANGES
shift_low       = range_tables+(2*RANGES)
shift_high      = range_tables+(3*RANGES)

;-----------------------------------------------------------------------
; patch: replace the first program with the second. It can run only once.
;
; Needs:    MAP_RAM, and no interrupts
; Clobbers: A, X, Y, pointer, other_pointer
; Cost:     about 75 cycles a byte, and 400 more for each address
;-----------------------------------------------------------------------
patch
        .block
count   = other_pointer
low     = other_pointer+1
        lda #<BASIC_START
        sta pointer
        lda #>BASIC_START
        sta pointer+1
next    jsr script_byte
        tay
        bne decode

; The script has ended: move the program down.
        ldx #SECOND_PAGES       ; Y is 0
from    lda SECOND,y
to      sta BASIC_START,y
        iny
        bne from
        inc from+2
        inc to+2
        dex
        bne from
        rts

decode  and #COUNT_MASK
        sta count
        cpy #DO_SEEK
        bcs seek
        sty action+1
        ldy #0                  ; for every (pointer),y

item    lda (pointer),y
action  ldx #0                  ; the script's byte
        bmi code
        cpx #DO_COPY
        bcs last
new     lda new_bytes
        inc new+1
        bne last
        inc new+2
last    jsr put
done    dec count
        bne item
        beq next                ; always

; An instruction's length, from the low five bits of its opcode.
code    jsr put
        cmp #OPCODE_JSR
        beq address
        cmp #OPCODE_RTS
        beq done
        and #%11101
        cmp #%11001
        beq address
        and #%01101
        cmp #%01000
        beq done
        cmp #%01100
        lda (pointer),y
        bcc last

address lda (pointer),y
        sta low
        iny
        ldx #$ff
search  lda (pointer),y
above   inx                     ; X = the range
        cmp range_high,x
        bcc above
        bne found
        lda low
        cmp range_low,x
        bcc search
found   dey
        lda low
        clc
        adc shift_low,x
        jsr put
        lda (pointer),y
        adc shift_high,x
        jmp last

seek    jsr script_byte
        clc
        adc pointer
        sta pointer
        lda count
        adc pointer+1
        sec
        sbc #>SEEK_BIAS
        sta pointer+1
        jmp next

; put: add A to the second program, and step on in the first. Keeps every
; register and C. 25 cycles.
put     sta SECOND
        inc put+1
        bne step
        inc put+2
step    inc pointer
        bne stepped
        inc pointer+1
stepped rts

script_byte
        lda script
        inc script_byte+1
        bne fetched
        inc script_byte+2
fetched rts
        .bend
