;=======================================================================
; The hires engine alone, for hires*.toml: B3/S23 with the full build's
; counters. A spec defines WIDTH, HEIGHT and WRAP.
;=======================================================================

ENGINE_HIRES    = 2
ENGINE          = ENGINE_HIRES
FULL            = 1
RULE_BIRTH      = %1000
RULE_SURVIVAL   = %1100

        .include "c64.s"
        .include "memory.s"
        .include "macros.s"

        *= BASIC_START
        .include "engines/hires/engine.s"

FIRST_TILE      = HIRES_BITMAP+HIRES_ORIGIN
FIRST_TILE_2    = HIRES_BITMAP_2+HIRES_ORIGIN

;-----------------------------------------------------------------------
; begin: map memory as the shell does, and call engine_init.
;-----------------------------------------------------------------------
begin
        lda #MAP_IO
        sta CPU_PORT
        jmp engine_init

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
view_update
        rts
