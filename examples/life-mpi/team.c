#include "team.h"

#include <mpi.h>

int team_rank(void)
{
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int team_size(void)
{
    int size = 1;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return size;
}

bool team_is_leader(void)
{
    return team_rank() == TEAM_LEADER;
}

static int reduce(int value, MPI_Op operation)
{
    int result = 0;
    MPI_Allreduce(&value, &result, 1, MPI_INT, operation, MPI_COMM_WORLD);
    return result;
}

cli_status team_agree(cli_status status)
{
    return (cli_status)reduce((int)status, MPI_MAX);
}

cli_status team_check(const char *verb, const char *object, const char *fault)
{
    int rank = team_rank(), nobody = team_size();
    int first = reduce(fault ? rank : nobody, MPI_MIN);
    if (first == nobody) return CLI_OK;
    if (first != rank) return CLI_FAILED;
    if (team_is_leader()) return cli_fail("cannot %s %s: %s", verb, object, fault);
    return cli_fail("rank %d cannot %s %s: %s", rank, verb, object, fault);
}

cli_status team_follow_leader(cli_status (*step)(void *context), void *context)
{
    cli_status status = team_agree(team_is_leader() ? step(context) : CLI_OK);
    return status == CLI_OK ? team_agree(team_is_leader() ? CLI_OK : step(context)) : status;
}
