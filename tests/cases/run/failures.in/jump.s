        *=$c000
        jsr go
go      lda #0
        sta $fb
        lda #$40
        sta $fc
        jmp ($fb)
