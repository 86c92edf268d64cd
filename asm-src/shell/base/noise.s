;=======================================================================
; Random cells, for a fill. The same seed and density give the same ones.
;
; A byte of cells is made from eight of noise, one for each bit of the
; density from the lowest up: a set bit ORs its byte in, and a clear one
; ANDs it. Each row reads them from eight new places.
;=======================================================================

FILL_PLANES     = 8             ; one for each bit of the density
OPCODE_AND_X    = $3d
OPCODE_ORA_X    = $1d

; 256 random bytes with as many ones as zeros, and their first half again.
noise           = SCRATCH_FIELD
        .assert (noise&$ff) == 0

        #busy_variables
random_state    *= *+2
        #code

;-----------------------------------------------------------------------
; #noise_begin: start on the cells that field_density and field_seed stand
; for. It overwrites SCRATCH_FIELD.
;
; Clobbers: A, X, scratch
; Cost:     10,000 cycles
;-----------------------------------------------------------------------
noise_begin .macro
density_bits    = scratch
        ldx #0
        #copy_word field_seed, random_state
table   jsr random_next
        sta noise,x
        sta noise+256,x
        eor #$ff
        sta noise+128,x
        inx
        bpl table

        lda field_density
        sta density_bits
        ldx #0
opcode  lda #OPCODE_AND_X
        lsr density_bits
        bcc patch
        lda #OPCODE_ORA_X
patch   sta noise_planes,x
        inx
        inx
        inx
        cpx #3*FILL_PLANES
        bne opcode
        .endm

;-----------------------------------------------------------------------
; #noise_row: fill row_bits with the next of those cells. A build has one.
;
; Clobbers: A, X, Y, scratch
; Cost:     500 cycles, and 47 a byte
;-----------------------------------------------------------------------
noise_row .segment
noise_place     = scratch       ; the last plane's
        ; No two places are the same modulo 8, so no plane cancels another.
        ldx #3*(FILL_PLANES-1)
        ldy random_state
-       jsr random_next
        ora #7
        sty noise_place
        clc
        adc noise_place
        tay
        sta noise_planes+1,x
        txa
        axs #3
        bcs -

        ldx #ROW_BYTES-1
-       lda #0
noise_planes                    ; each opcode and low byte is patched
        .rept FILL_PLANES
        ora noise,x
        .next
        sta row_bits,x
        dex
        bpl -
        .endm

;-----------------------------------------------------------------------
; random_next: a 16-bit xorshift: s ^= s << 7, s ^= s >> 9, s ^= s << 8.
;
; Out:      A       the high byte of random_state
; Keeps:    X, Y
; Cost:     36 cycles
;-----------------------------------------------------------------------
random_next
        .cycles 36, 36
        lda random_state+1
        lsr a
        lda random_state
        ror a
        eor random_state+1
        sta random_state+1
        ror a
        eor random_state
        sta random_state
        eor random_state+1
        sta random_state+1
        rts
        .endcycles
