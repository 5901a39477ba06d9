"""A causal language model that has read a prompt, and says which token follows each of many short continuations."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForCausalLM, DynamicCache

Path = tuple[int, ...]  # The tokens that follow the prompt.


class Model:
    """The model `name`, a hub id or a folder, with the keys and values of `prompt` cached."""

    def __init__(self, name: str, prompt: Sequence[int], threads: int) -> None:
        torch.set_num_threads(threads)
        self._model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16).requires_grad_(False)
        self._cache, self._prompt_size = DynamicCache(), len(prompt)
        self._model(torch.tensor([prompt]), cache=self._cache, logits_to_keep=1)

    def likeliest(self, paths: Sequence[Path], count: int) -> tuple[torch.Tensor, torch.Tensor]:
        """For each of `paths`, the `count` likeliest next tokens and their natural log-probabilities.

        The paths are run as one sequence: a tree, in which a token attends to the prompt and to its own ancestors.
        So the prompt's cache is not copied for each path, nothing is padded, and a shared beginning is run once.
        """
        nodes = sorted({path[:end] for path in paths for end in range(1, len(path) + 1)})
        place = {node: number for number, node in enumerate(nodes)}
        mask = torch.zeros(len(nodes), self._prompt_size + len(nodes), dtype=torch.bfloat16)
        mask[:, self._prompt_size :] = -torch.inf
        for node, row in place.items():
            mask[row, [self._prompt_size + place[node[:end]] for end in range(1, len(node) + 1)]] = 0
        logits = self._model(
            torch.tensor([[node[-1] for node in nodes]]),
            attention_mask=mask[None, None],
            position_ids=torch.tensor([[self._prompt_size + len(node) - 1 for node in nodes]]),
            cache=self._cache,
            logits_to_keep=torch.tensor([place[path] for path in paths]),
        ).logits[0]
        self._cache.crop(-len(nodes))
        logarithms, tokens = logits.float().log_softmax(-1).topk(count)
        return tokens, logarithms
