        .assert end-*==2,"judged on final values"
        lda later       ; bytes: a5 10
end
        .assert * <= $1002
later = $10
