"""`flashapp completion`."""

import click
from click.shell_completion import get_completion_class


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a shell's completion script.

    \b
    bash, in ~/.bashrc:    eval "$(flashapp completion bash)"
    zsh, in ~/.zshrc:      eval "$(flashapp completion zsh)"
    fish, in config.fish:  flashapp completion fish | source
    """
    completer = get_completion_class(shell)
    assert completer
    click.echo(
        completer(context.find_root().command, {}, "flashapp", "_FLASHAPP_COMPLETE").source()
    )
