counter = 1
print   .macro
        .endm
        lda conuter     ; error: did you mean `counter`?
        lda Counter     ; error: did you mean `counter`?
        lad counter     ; error: unknown instruction `lad`; did you mean `lda`?
l       sat $10         ; error: unknown instruction `sat`
        lad #counter    ; error: did you mean `lda`?
        .wrod 1         ; error: did you mean `.word`?
        #pirnt          ; error: did you mean `print`?
        print 5         ; error: a macro is called as `#print`
        .text "{whte}"  ; error: did you mean `{white}`?
