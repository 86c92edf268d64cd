 jmp after
packed .pack $8000
run lda run,x
 .fill 20,7
end .endpack
after rts
