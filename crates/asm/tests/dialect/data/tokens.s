        .text "{ct a}{ctrl-z}{shift-a}{null}" ; bytes: 01 1a c1 00
        .text "{cm k}{cbm-n}{cm b}{cbm--}"    ; bytes: a1 aa bf dc
        .text "{a}{255}{$7B}{Light Blue}{pi}" ; bytes: 41 ff 7b 9a ff
