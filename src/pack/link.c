/* One walk over the graph of nodes, with a stack of its own since chains of references can be very long. */
#include "pack/loader.h"

enum { IDS_SHOWN = 8 };

typedef struct {
    er_node *node;
    size_t next_arg;
} frame;

typedef struct {
    er_loader *loader;
    frame *stack;
    size_t height, finished;
} walk;

/* While a node is on the stack its depth is this, and its index is its height there. Before that, 0. */
#define OPEN SIZE_MAX

static void enter(walk *w, er_node *node)
{
    node->depth = OPEN;
    node->index = w->height;
    w->stack[w->height++] = (frame){node, 0};
}

/* The reference on top of the stack leads back to `root`, further down. */
static void break_cycle(walk *w, er_node *reference, const er_node *root)
{
    er_loader *loader = w->loader;
    er_text_printf(&loader->text, "%s", reference->names[0]);
    size_t shown = 1, i = root->index;
    for (; i + 1 < w->height && shown < IDS_SHOWN; i++)
        if (w->stack[i].node->type == ER_NODE_REFERENCE) {
            er_text_printf(&loader->text, " -> %s", w->stack[i].node->names[0]);
            shown++;
        }
    er_text_printf(&loader->text, "%s -> %s", i + 1 < w->height ? " -> ..." : "", reference->names[0]);
    const char *chain = er_load_text(loader);

    reference->fault =
        er_report(loader, ER_NOTE_FAULT, er_as_string(loader, reference->place, reference->names[0]),
                  "a cycle of references, on which the game crashes: %s", chain);
    reference->type = ER_NODE_FAULTY;
    reference->arg_count = 0;
}

static void leave(walk *w)
{
    er_node *node = w->stack[--w->height].node;
    node->index = w->finished++;
    node->depth = 1;
    for (size_t i = 0; i < node->arg_count; i++) {
        node->depth = ER_MAX(node->depth, node->args[i]->depth + 1);
        if (!node->fault)
            node->fault = node->args[i]->fault;
    }
}

void er_link_nodes(er_loader *loader)
{
    size_t count = loader->packs->node_count;
    walk w = {loader, er_load_alloc(loader, count, sizeof(frame)), 0, 0};
    for (size_t i = 0; i < count; i++) {
        if (loader->nodes[i]->depth == 0)
            enter(&w, loader->nodes[i]);
        while (w.height > 0) {
            frame *top = &w.stack[w.height - 1];
            if (top->next_arg >= top->node->arg_count) {
                leave(&w);
                continue;
            }
            er_node *arg = (er_node *)top->node->args[top->next_arg++];
            if (arg->depth == OPEN)
                break_cycle(&w, top->node, arg);
            else if (arg->depth == 0)
                enter(&w, arg);
        }
    }
}
