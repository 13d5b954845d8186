from flashapp.cli.main import main

main(prog_name="flashapp")
