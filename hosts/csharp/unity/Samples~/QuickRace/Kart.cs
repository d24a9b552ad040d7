using Chicane.Unity;
using UnityEngine;

namespace Chicane.Samples
{
    /// <summary>A kart that floats over the ground, and goes where it points as far as its grip allows.</summary>
    [RequireComponent(typeof(ChicaneRacer))]
    public sealed class Kart : MonoBehaviour
    {
        private const float Engine = 9, Brakes = 14, Grip = 14, Drag = 0.3f, TurnRadius = 4;

        private void FixedUpdate()
        {
            (ChicaneRacer racer, Rigidbody body, float step) = (GetComponent<ChicaneRacer>(), GetComponent<Rigidbody>(), Time.fixedDeltaTime);
            Vector3 velocity = body.GetPointVelocity(body.worldCenterOfMass);
            (Vector3 forward, Vector3 right) = (body.rotation * Vector3.forward, body.rotation * Vector3.right);
            (float speed, float slide) = (Vector3.Dot(velocity, forward), Vector3.Dot(velocity, right));

            float braking = Mathf.Clamp(speed / step, -Brakes * racer.Brake, Brakes * racer.Brake);
            float thrust = Engine * racer.Throttle - Drag * speed - braking;
            body.AddForce(forward * thrust + right * Mathf.Clamp(-slide / step, -Grip, Grip), ForceMode.Acceleration);
            float mostTurn = Grip / Mathf.Max(Mathf.Abs(speed), 1);
            body.angularVelocity = Vector3.up * Mathf.Clamp(racer.Steering * speed / TurnRadius, -mostTurn, mostTurn);
        }
    }
}
