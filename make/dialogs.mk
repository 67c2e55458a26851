.PHONY: dialogs

dialogs: all ## Say every description in tests/dialogs, and count the games that come out right
	@sqlite3 -bail -batch -init /dev/null < tests/dialogs/report.sql
