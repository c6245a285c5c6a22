"""Writes a GGUF model that ignores its prompt, to the path given. It needs the `gguf` package.

Its layers are zero, so every position has the same logits. They favour ending: with no grammar it
says nothing, and under a JSON schema it gives the shortest answer that fits. A token is a character.
"""

import sys

import gguf
import numpy as np

WIDTH = 32
FAVOURITES = ["</s>", '"', "]", "}", "0", "n", ",", ":"]
CHAT_TEMPLATE = (
    "{% if tools %}<|tools|>{{ tools | tojson }}\n{% endif %}"
    "{% for message in messages %}<|{{ message.role }}|>{{ message.content or '' }}"
    "{% for call in message.tool_calls or [] %}<tool_call>"
    '{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}'
    "</tool_call>{% endfor %}\n{% endfor %}"
    "{% if add_generation_prompt %}<|assistant|>{% endif %}"
)

kinds = {"<unk>": gguf.TokenType.UNKNOWN, "<s>": gguf.TokenType.CONTROL, "</s>": gguf.TokenType.CONTROL}
kinds.update({f"<0x{byte:02X}>": gguf.TokenType.BYTE for byte in range(256)})
kinds.update({text: gguf.TokenType.NORMAL for text in ["\u2581", *map(chr, range(33, 127))]})
tokens = list(kinds)

output = np.zeros((len(tokens), WIDTH), np.float32)
for index, token in enumerate(tokens):
    if token in FAVOURITES:
        output[index] = len(FAVOURITES) + 1 - FAVOURITES.index(token)
    elif kinds[token] == gguf.TokenType.NORMAL and token != "\u2581":
        output[index] = 1

writer = gguf.GGUFWriter(sys.argv[1], "llama")
writer.add_context_length(32768)
writer.add_embedding_length(WIDTH)
writer.add_feed_forward_length(WIDTH)
writer.add_block_count(1)
writer.add_head_count(1)
writer.add_head_count_kv(1)
writer.add_rope_dimension_count(WIDTH)
writer.add_layer_norm_rms_eps(1e-5)
writer.add_file_type(gguf.LlamaFileType.ALL_F32)
writer.add_tokenizer_model("llama")
writer.add_token_list(tokens)
writer.add_token_scores([0.0] * len(tokens))
writer.add_token_types(list(kinds.values()))
writer.add_unk_token_id(0)
writer.add_bos_token_id(1)
writer.add_eos_token_id(2)
writer.add_chat_template(CHAT_TEMPLATE)

writer.add_tensor("token_embd.weight", np.ones((len(tokens), WIDTH), np.float32))
writer.add_tensor("output.weight", output)
for name in ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"]:
    writer.add_tensor(f"{name}.weight", np.ones(WIDTH, np.float32))
for name in ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"]:
    writer.add_tensor(f"blk.0.{name}.weight", np.zeros((WIDTH, WIDTH), np.float32))

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
