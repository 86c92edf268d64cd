ptr     = $fb
        *= $c000
start   lda #<table
        sta ptr
        lda #>table
        sta ptr+1
        ldy #1
        lda (ptr),y
        inc table
        sta table+2

        rts
table   .byte 5, 6, 7
