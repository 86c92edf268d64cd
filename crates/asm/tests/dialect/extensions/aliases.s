        sbx #1          ; bytes: cb 01
        asr #mask       ; bytes: 4b 0f
l       isb $10,x       ; bytes: f7 10
        dcm l           ; bytes: cf 04 10
        lse ($10),y     ; bytes: 53 10
mask = 15
