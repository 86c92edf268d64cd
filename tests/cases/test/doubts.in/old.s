        *=$c000
go      lda #1
        rts
        .if 0
