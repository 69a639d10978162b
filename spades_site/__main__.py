from spades_site.command.main import main

main()
