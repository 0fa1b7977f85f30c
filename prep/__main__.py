"""`python -m prep`."""

from prep.cli.app import main

if __name__ == "__main__":
    main()
