package clusterbook.calculator.paste;

import clusterbook.calculator.layers.Role;
import clusterbook.calculator.text.Words;
import java.util.ArrayList;
import java.util.List;

/** What the families of Transformers call the module of each tensor, within a layer. */
final class ModuleNames {
  private static final String ATTENTION = "self_attn attention attn mixer";
  private static final String STATE = "linear_attn mixer mamba";
  private static final String DENSE = "mlp feed_forward mixer";
  private static final String SHARED =
      "mlp.shared_expert mlp.shared_experts feed_forward.shared_expert mixer.shared_experts"
          + " block_sparse_moe.shared_experts ffn.shared_experts shared_mlp share_expert";
  private static final String EXPERTS =
      "mlp.experts.0 block_sparse_moe.experts.0 feed_forward.experts.0 mixer.experts.0"
          + " ffn.experts.0 mlp.experts feed_forward.experts moe";

  private ModuleNames() {}

  /**
   * Empty for a tensor that no checkpoint quantises, and for the output table.
   *
   * @param besideMlp whether experts stand beside the layer's {@code mlp}, as in Gemma 4, not in it
   */
  static List<String> of(Role role, boolean besideMlp) {
    String shared = besideMlp ? "mlp" : SHARED;
    String experts = besideMlp ? "experts.0 experts moe" : EXPERTS;
    return switch (role) {
      case QUERY -> names(ATTENTION, "q_proj qkv_proj");
      case KEY -> names(ATTENTION, "k_proj qkv_proj");
      case VALUE -> names(ATTENTION, "v_proj qkv_proj");
      case OUTPUT -> names(ATTENTION, "o_proj wo_b");
      case QUERY_DOWN -> names(ATTENTION, "q_a_proj wq_a");
      case QUERY_UP -> names(ATTENTION, "q_b_proj wq_b");
      case KV_DOWN -> names(ATTENTION, "kv_a_proj_with_mqa wkv");
      case KEY_UP, VALUE_UP -> names(ATTENTION, "kv_b_proj");
      case INDEXER -> names(ATTENTION, "indexer.wq_b");
      case COMPRESSOR -> names(ATTENTION, "compressor.wkv");
      case STATE_QKV -> names(STATE, "in_proj_qkv in_proj_qkvz");
      case STATE_INPUT -> names(STATE, "in_proj in_proj_z in_proj_qkvz");
      case STATE_GATE -> names(STATE, "in_proj_a in_proj_ba x_proj");
      case STATE_OUTPUT -> names(STATE, "out_proj");
      case FFN_GATE -> names(DENSE, "gate_proj gate_up_proj");
      case FFN_UP -> names(DENSE, "up_proj gate_up_proj fc1");
      case FFN_DOWN -> names(DENSE, "down_proj fc2");
      case SHARED_GATE -> names(shared, "gate_proj gate_up_proj w1");
      case SHARED_UP -> names(shared, "up_proj gate_up_proj w3");
      case SHARED_DOWN -> names(shared, "down_proj w2");
      case PROJECTION -> List.of("mixer.fc1_latent_proj", "per_layer_projection");
      case EXPERT_GATE -> names(experts, "gate_proj gate_up_proj w1");
      case EXPERT_UP -> names(experts, "up_proj gate_up_proj w3");
      case EXPERT_DOWN -> names(experts, "down_proj w2");
      default -> List.of();
    };
  }

  private static List<String> names(String parents, String own) {
    List<String> names = new ArrayList<>();
    for (String parent : Words.split(parents, ' ')) {
      for (String name : Words.split(own, ' ')) {
        names.add(parent + "." + name);
      }
    }
    return names;
  }
}
