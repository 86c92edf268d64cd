        .if end-start
start   nop             ; bytes: ea
end
        .endif
