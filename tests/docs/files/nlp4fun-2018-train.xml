<games><game><id>1</id><clue>miele</clue><clue>piena</clue><clue>mezza</clue><clue>eclissi</clue><clue>park</clue><solution>luna</solution><type>TV</type></game></games>
