#include "gdl/circuit/network.h"

Network network_new(const Vocabulary *vocabulary, Error *error) {
    Network network = {.vocabulary = vocabulary};
    network.gates = gates_new(vocabulary->fact_count, vocabulary->move_count, error);
    network.output_count =
        1U + vocabulary->move_count + vocabulary->goal_bit_count + vocabulary->fact_count;
    network.outputs = memory_new(network.output_count, sizeof(Wire), error);
    if (network.outputs) {
        network.terminal = network.outputs;
        network.legal = network.terminal + 1;
        network.goal_bits = network.legal + vocabulary->move_count;
        network.next = network.goal_bits + vocabulary->goal_bit_count;
    }
    return network;
}

uint32_t *network_count_readers(const Network *network, Error *error) {
    const Gates *gates = &network->gates;
    uint32_t *readers = memory_new(gates->list.count, sizeof *readers, error);
    if (!readers) {
        return NULL;
    }
    for (size_t i = 0; i < network->output_count; i++) {
        readers[wire_gate(network->outputs[i])]++;
    }
    for (size_t number = gates->list.count; number-- > 0;) {
        const Gate *gate = &gates->list.items[number];
        for (size_t i = 0; readers[number] && i < gate->input_count; i++) {
            readers[wire_gate(gate_inputs(gates, gate)[i])]++;
        }
    }
    return readers;
}

void network_free(Network *network) {
    gates_free(&network->gates);
    free(network->outputs);
    *network = (Network){0};
}
