# A house rule, which readers can switch on and off. Its id is this file's name.
# A name that starts with _ is set aside. Take the _ off to try it.
title: A rope is worth more
reason: A sample to edit or delete. It changes one formula of docs/sample.md.
changes:
  our.scale-a-wall.roll: if(rope, 4d6kh2, 2d6)
