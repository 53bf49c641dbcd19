# A house rule, which readers can switch on and off. Its id is this file's name.
title: Harder falls
reason: A sample to edit or delete. It changes one number and one formula.
changes:
  fifth.fall-die: 8
  fifth.into-water: if(clean, floor(damage / 3), damage)
  fifth.into-water.text: A clean entry, at DC {fifth.water-dc}, cuts the damage to a third.
