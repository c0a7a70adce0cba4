# Records the README's animation. From the repository's root, with snnlab on the path: vhs docs/demo.tape
Output docs/demo.gif
Require snnlab
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 900
Set Height 530
Set Padding 12
Set Framerate 10
Set TypingSpeed 0

Hide
Type "clear; snnlab five-cell --step neighbors; snnlab six-point --step modularity; snnlab pbmc --step modularity"
Enter
Sleep 1s
Show
Sleep 2s
Type "4"
Sleep 2s
Type "s"
Sleep 2.5s
Hide
Type "q"
Sleep 1s
Show
Sleep 1.5s
Down@200ms 2
Type "m"
Sleep 2s
Type "07"
Type@900ms "nnn"
Type "8"
Sleep 2s
Hide
Type "q"
Sleep 1s
Show
Sleep 1.5s
Type@800ms "RRRR"
Sleep 1.5s
