<games><game><id>1</id><clue>MIELE</clue><clue>Città</clue><solution>luna</solution></game></games>
