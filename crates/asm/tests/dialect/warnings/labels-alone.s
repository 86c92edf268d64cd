; These stand where the labels do, so they are not refused.
wait    .macro
        .endm
top                     ; warning: did you mean `nop`?
        inx             ; bytes: e8
  entry                 ; warning: a label that nothing uses
        meant:
        .block
        wait
        bne wait        ; bytes: d0 fe
        .bend
        loop dex        ; bytes: ca
        done            ; warning: a label that nothing uses
