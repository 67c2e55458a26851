.PHONY: dialogs

dialogs: all ## Read the descriptions and rulebooks in tests/dialogs, and count the right games
	@sqlite3 -bail -batch -init /dev/null < tests/dialogs/report.sql
