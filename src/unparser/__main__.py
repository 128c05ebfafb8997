from unparser.cli.app import main

main()
