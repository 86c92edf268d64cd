;=======================================================================
; The hires engine alone, for hires*.toml: B3/S23 with the full build's
; counters. A spec defines WIDTH, HEIGHT and WRAP.
;=======================================================================

ENGINE_HIRES    = 2
ENGINE_PLANE    = 4
ENGINE          = ENGINE_HIRES
FULL            = 1
PACKS_KERNEL    = 0
RULE_BIRTH      = %1000
RULE_SURVIVAL   = %1100

        .include "c64.s"
        .include "memory.s"
        .include "macros.s"

        *= BASIC_START
        .include "engines/hires/engine.s"
        .include "engines/hires/init.s"

FIRST_TILE      = HIRES_BITMAP+HIRES_ORIGIN
FIRST_TILE_2    = HIRES_BITMAP_2+HIRES_ORIGIN
BLOCK_COLOURS   = SCREEN+FIELD_OFFSET+SCREEN_COLUMNS+2 ; of row 1, column 2

;-----------------------------------------------------------------------
; compare_sums: set Z if HIRES_SUMS holds the sums of each cell and the two
; beside it, as the assembler counts them.
;-----------------------------------------------------------------------
compare_sums
        .block
        ldx #0
next    lda hires_sum_odd,x
        cmp HIRES_SUMS+HIRES_ODD,x
        bne done
        lda hires_sum_twos,x
        eor #SLICED_FLIP
        cmp HIRES_SUMS+HIRES_TWOS,x
        bne done
        inx
        bne next
done    rts

; #plane weight: by eight cells, that bit of each cell's sum.
plane   .macro
        .for cells=0, cells<256, cells+=1
byte            .var 0
        .for place=0, place<8, place+=1
byte            .var byte.(((bits(((cells<<1)>>place)&7)&\1) != 0)<<place)
        .next
        .byte byte
        .next
        .endm
hires_sum_odd
        #plane 1
hires_sum_twos
        #plane 2
        .bend

;-----------------------------------------------------------------------
; begin: set up what the shell does, and call engine_init.
;-----------------------------------------------------------------------
begin
        lda #MAP_IO
        sta CPU_PORT
        #set_word rule_birth, RULE_BIRTH
        #set_word rule_survival, RULE_SURVIVAL
        lda #WRAP
        sta edges_wrap
        lda #$80
        sta colour_on
        lda #STALE_ALL
        sta engine_stale
        jsr engine_init
        jmp engine_prepare

;-----------------------------------------------------------------------
; put_everywhere: show row_bits as every row.
;-----------------------------------------------------------------------
put_everywhere
        .block
        ldy #HEIGHT-1
row     sty field_row
        jsr engine_put_row
        ldy field_row
        dey
        cpy #$ff
        bne row
        .bend                   ; falls through

; The tests read view_bank instead of the VIC-II.
before_slow_step
view_update
        rts
