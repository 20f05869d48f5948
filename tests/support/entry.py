"""The pages for AppTest, which takes only a script, and would bypass one that lies beside a `pages` folder."""

if __name__ == "__main__":
    from pages.app import shell

    shell.run()
