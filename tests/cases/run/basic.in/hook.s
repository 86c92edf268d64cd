        *=$c000
        lda #<hook
        sta $0302
        lda #>hook
        sta $0303
        rts
hook    lda #7
        sta $d7ff
