        .word run,end,after-stored      ; bytes: 00 80 08 80 07 00
stored  .pack $8000
run     .cycles 3,3
        jmp run
        .endcycles
        .fill 5,$80
end     .endpack                        ; bytes: 61 4c 00 80 c0 00 20
after   rts                             ; bytes: 60
