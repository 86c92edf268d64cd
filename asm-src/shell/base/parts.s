;=======================================================================
; Cold parts: code that runs only while the engine is stopped.
;
; Each lies packed, and is unpacked to an address of its own in memory that the
; engine lends: in LENT_A if there is still room, and else in LENT_B. It stays
; there until the engine starts. full.s lists them in #cold_parts, which is
; expanded for the table here, and again for the packed blocks, which come last
; in the program. The download's cartridge holds them unpacked, and copies them.
;=======================================================================

RESIDENT        = 0             ; as a part: none

lent_a_next     .var LENT_A
lent_b_next     .var LENT_B

; #cold "name", "file": a part.
cold    .segment
        .if listing_parts
PART_@1         = *-part_table+1
        .byte 0                 ; not 0 while it is unpacked
        .word part_@1_packed, part_@1
        .else
in_lent_b       .var (lent_a_next+PART_@1_BYTES) > LENT_A_END
part_@1_packed
        .pack lent_a_next+(in_lent_b*(lent_b_next-lent_a_next))
part_@1
        .include "shell/@2"
PART_@1_BYTES   = *-part_@1
        .endpack
lent_a_next     .var lent_a_next+((1-in_lent_b)*PART_@1_BYTES)
lent_b_next     .var lent_b_next+(in_lent_b*PART_@1_BYTES)
        .assert lent_b_next <= LENT_B_END, "the part @1 overflows the lent memory by ", lent_b_next-LENT_B_END, " bytes"
        .endif
        .endm

; #need "name": unpacks that part, unless it is there. Clobbers A, X, Y.
need    .macro
        ldx #PART_@1
        jsr part_unpack
        .endm

PART_BYTES      = 5
part_table
listing_parts   .var 1
        #cold_parts
listing_parts   .var 0
PARTS_END       = *-part_table
        .assert PARTS_END < 128

;-----------------------------------------------------------------------
; part_unpack: stop the engine and unpack part X, unless it is there.
;
; Needs:    the drive is not open, if the part may be absent
; Clobbers: A, X, Y, scratch
; Cost:     13 cycles if it is there; else engine_stop, and unpack or part_copy
;-----------------------------------------------------------------------
part_unpack
        .block
part            = part_table-1
        lda part,x
        bne parts_done
        inc part,x
        txa
        pha
        .if ZOOMS
        jsr flip_wait
        lda text_memory
        cmp #ON_TEXT_SCREEN
        bcs stop
        jsr text_darken         ; the zoom is showing lent memory
        .endif
stop    jsr engine_stop
        pla
        tax
        lda part+4,x
        cmp #>LENT_B
        lda #STALE_A
        adc #0
        .assert (STALE_B == (STALE_A+1))&((LENT_B&$ff) == 0)&(LENT_A < LENT_B)
        ora engine_stale
        sta engine_stale
        .if COLLECTED
        jsr cartridge_there
        beq part_copy
        .endif
        ldy #0
address lda part+1,x
        sta unpack_from,y
        .assert unpack_to == (unpack_from+2)
        inx
        iny
        cpy #PART_BYTES-1
        bne address
        beq unpack              ; always
        .bend

        .if COLLECTED
;-----------------------------------------------------------------------
; part_copy: have the cartridge copy part X, which it holds unpacked. Its ROM
; comes with the KERNAL's, so the interrupts stop, once the split is over. The
; status row is dark meanwhile, for a frame or two.
;
; Clobbers: A, X, Y
; Cost:     about 14 cycles a byte
;-----------------------------------------------------------------------
part_copy
        cli
        sei
        lda view_held
        lsr a
        .assert HELD_BY_SPLIT == 1
        bcs part_copy
        jsr raster_stop
        lda #MAP_BASIC
        sta CPU_PORT
        lda #DOWNLOAD_FIELD
        jsr CARTRIDGE_PART
        lda #MAP_IO
        sta CPU_PORT
        jmp raster_start

; cartridge_there: set Z if the cartridge is serving its files. Clobbers only A.
cartridge_there
        lda KERNAL_OPEN+1
        cmp #>SHELF_HOOKS
        rts
        .endif

;-----------------------------------------------------------------------
; parts_forget: give the lent memory back, before the engine starts.
;
; Clobbers: A, X
; Cost:     14 cycles a part
;-----------------------------------------------------------------------
parts_forget
        ldx #PARTS_END
-       lda #0
        sta part_table-PART_BYTES,x
        txa
        axs #PART_BYTES
        bne -
parts_done
        rts

UNPACK_ZP       = scratch
        .include "lib/unpack.s"
