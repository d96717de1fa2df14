from hunchwork.cli import main

main(prog_name="hunchwork")
