        *=$c000
        sei
        lda #9
        sta $dd04
        lda #0
        sta $dd05
        lda #$81
        sta $dd0d
        lda #$19
        sta $dd0e
        nop
        nop
        nop
        nop
        lda $dd0d
        sta $d7ff
