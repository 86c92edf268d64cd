        *=$c000
        nop
        .byte $02
